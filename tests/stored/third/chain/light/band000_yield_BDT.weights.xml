<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">4</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="2">
    <Variable VarIndex="0" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0.0847702175" Max="0.919396877"/>
    <Variable VarIndex="1" Expression="image_impact_m" Label="image_impact_m" Title="image_impact_m" Unit="" Internal="image_impact_m" Type="F" Min="5.03457499" Max="1477.03357"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="yield" Label="yield" Title="yield" Unit="" Internal="yield" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="4" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="1" Cut="181.714706" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="1" Cut="144.784164" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="0.168079123" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.124563441" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="0" Cut="0.107938215" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="0.000781977375" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.00409657182" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="4" IVar="1" Cut="61.9406395" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.0187324863" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="1" Cut="122.907242" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.00741505995" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.0129047753" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
<Node pos="r" depth="3" IVar="0" Cut="0.281874448" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="1" Cut="129.772644" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="0" Cut="0.239871681" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.023162771" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.030089369" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="5" IVar="0" Cut="0.234577969" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.0105118807" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.0167533662" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="4" IVar="1" Cut="107.098991" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.0462120064" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.0314864404" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="157.847855" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="1" Cut="150.181992" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.00266399188" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.00703037251" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="1" Cut="166.099838" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.00670844084" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="0" Cut="0.310735196" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="0.0185331851" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="0.00715367123" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="253.457611" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="219.981537" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="1" Cut="191.377518" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.0202644337" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="0.0308541115" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0474468395" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="289.414703" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0605828762" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0932047665" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="1" Cut="186.12677" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="1" Cut="147.509338" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="0.168079123" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.12739782" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="0" Cut="0.111122988" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="0.000224958363" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.00512961671" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="4" IVar="0" Cut="0.157091647" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="1" Cut="76.9123611" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.0119313328" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.00743203331" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.012957369" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="3" IVar="1" Cut="135.150192" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="0" Cut="0.274334788" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="0" Cut="0.235378549" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.0220576786" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.0275933482" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.0404966921" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="4" IVar="0" Cut="0.254961252" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.00979589205" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.016390292" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="161.922714" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.231445342" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.00366288424" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.00150839565" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="0" Cut="0.354716986" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="1" Cut="168.478027" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="0.00780934934" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="0.017763298" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="0.00553849293" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="253.457611" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="219.981537" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0293536223" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0439742915" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.072157681" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="1" Cut="180.658051" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="1" Cut="143.701538" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="0.171107486" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.12739782" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="1" Cut="40.3919868" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.00687416131" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.00118576258" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="4" IVar="1" Cut="83.9683685" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.0137325721" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="0" Cut="0.152949393" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.0060634939" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.0110332109" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
<Node pos="r" depth="3" IVar="0" Cut="0.28910771" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="1" Cut="129.772644" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.0233286992" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="0" Cut="0.234577969" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.00971936341" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.0169274732" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.0386363678" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="158.529922" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.290418357" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="1" Cut="150.918167" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="1" Cut="146.785309" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.00183701317" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="0.00656335149" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.00459803408" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.00943916757" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="0" Cut="0.257532179" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.0147030307" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="0.0050357203" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="236.065704" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="219.981537" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0264074653" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0398182832" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="269.413757" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0488695987" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0743847936" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="3">
<Node pos="s" depth="0" IVar="1" Cut="181.714706" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="1" Cut="147.509338" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="0.192737758" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.166233957" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="1" Cut="61.9406395" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="0" Cut="0.124563441" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.00573681016" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.0147035541" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="5" IVar="0" Cut="0.12739782" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="0.00029859849" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.00589988939" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="4" IVar="1" Cut="130.199295" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="1" Cut="82.0721817" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.0119894436" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.0190303866" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.00612098118" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="3" IVar="0" Cut="0.281874448" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="1" Cut="130.199295" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.0237032901" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="0" Cut="0.22742112" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="6" IVar="-1" Cut="0" res="-0.0156196598" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="6" IVar="-1" Cut="0" res="-0.00807731785" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.0354253128" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="157.847855" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="1" Cut="150.918167" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.00342141395" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.00195643189" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="0" Cut="0.257532179" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.0151828378" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="1" Cut="171.493805" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="0.00393396989" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="0.0079667652" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="261.789246" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="219.981537" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0251368228" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0420180261" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="331.595734" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0643427297" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.095155105" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
